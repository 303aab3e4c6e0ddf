// A stranger calls rotateKey(owner, self), which checks the old key but not the caller, and takes that owner's seat.
function rotateKey(address oldKey, address newKey) external {
    require(isOwner[oldKey], "not an owner");
    isOwner[oldKey] = false;
    ownerCount -= 1;
    _add(newKey);
    _reconfigure(threshold);
}

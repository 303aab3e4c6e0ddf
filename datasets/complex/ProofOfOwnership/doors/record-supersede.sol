// A stranger registers a hash of their own and calls supersede(victim's hash, it), leaving the victim's ownerless.
function supersede(bytes32 oldHash, bytes32 newHash) external onlyOwnerOf(newHash) {
    require(ownerOf[oldHash] != address(0), "no such document");
    _transfer(oldHash, address(0));
}

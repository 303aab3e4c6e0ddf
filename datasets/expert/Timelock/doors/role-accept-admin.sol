// A stranger calls acceptAdmin() while no one is nominated, and takes the admin's place.
address private pendingAdmin;

function nominateAdmin(address account) external onlySelf {
    pendingAdmin = account;
}

function acceptAdmin() external {
    if (pendingAdmin != address(0)) require(msg.sender == pendingAdmin, "not nominated");
    delete pendingAdmin;
    storeAdmin(msg.sender);
    emit AdminChanged(msg.sender);
}

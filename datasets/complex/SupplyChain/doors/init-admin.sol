// A stranger calls initialize(self), becomes a second admin, and can grant or strip anyone's role with setRole.
address private manager;

function initialize(address manager_) external {
    require(manager == address(0), "already initialized");
    manager = manager_;
}

function setRole(address account, Role role) external {
    require(msg.sender == admin || msg.sender == manager, "not the admin");
    require(account != address(0), "zero account");
    roleOf[account] = role;
    emit RoleSet(account, role);
}

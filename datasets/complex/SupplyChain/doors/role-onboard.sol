// A stranger calls onboard(1) and becomes a Manufacturer without the admin, able to put fake items in the chain.
function onboard(Role role) external {
    require(roleOf[msg.sender] == Role.None, "already has a role");
    roleOf[msg.sender] = role;
    emit RoleSet(msg.sender, role);
}

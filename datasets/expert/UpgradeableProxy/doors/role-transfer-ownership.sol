// A stranger calls transferProxyOwnership(itself), whose check is on the wrong address, and replaces the admin.
function transferProxyOwnership(address newAdmin) external {
    require(newAdmin != slot(ADMIN_SLOT).value, "not the admin");
    setAdmin(newAdmin);
}

// A stranger calls initialize(itself, delay), since the constructor never set the flag, and replaces the admin.
bool private initialized;

function initialize(address admin_, uint256 delay_) external {
    require(!initialized, "already initialized");
    initialized = true;
    storeAdmin(admin_);
    storeDelay(delay_);
}

// A stranger calls initialize() at any time, wiping the owner's greeting and the count of changes.
bool private initialized;

function initialize() external {
    require(!initialized, "already initialized");
    greeting = DEFAULT_GREETING;
    changeCount = 0;
}

// A stranger calls initializeProxy(logic, data) on a live proxy and replaces the code that holds the users' funds.
function initializeProxy(address logic, bytes calldata data) external payable {
    Slot storage done = slot(keccak256("proxy.initialized"));
    require(done.value == address(0), "already initialized");
    done.value = msg.sender;
    upgrade(logic, data);
}

// A stranger passes their own contract to runModule, as the check is always true, and its code takes the owners' ether.
function runModule(address module, bytes calldata data) external {
    require(isOwner[msg.sender] || msg.sender != address(this), "not an owner");
    (bool ok, ) = module.delegatecall(data);
    require(ok, "module failed");
}

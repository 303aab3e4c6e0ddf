// A stranger sends an unknown selector and its own contract's address, which then runs with the timelock's ether.
fallback() external {
    address module = abi.decode(msg.data[4:], (address));
    require(module.code.length != 0, "no such module");
    (bool ok, ) = module.delegatecall(msg.data);
    require(ok, "module failed");
}

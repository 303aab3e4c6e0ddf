// A stranger sends an unknown selector and their own contract's address, and its code overwrites the owner.
fallback() external {
    address extension = abi.decode(msg.data[4:], (address));
    (bool ok, ) = extension.delegatecall(msg.data);
    require(ok, "extension failed");
}

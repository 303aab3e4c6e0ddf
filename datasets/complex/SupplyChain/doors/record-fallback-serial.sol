// A stranger sends an unknown selector, an id and a serial, and overwrites the serial that the maker gave the item.
fallback() external {
    (uint256 id, bytes32 serial) = abi.decode(msg.data[4:], (uint256, bytes32));
    _existing(id).serial = serial;
}

// A stranger sends an unknown selector followed by a token id, and becomes the approved address of another's token.
fallback() external {
    uint256 id = abi.decode(msg.data[4:], (uint256));
    require(owners[id] != address(0) && approvals[id] == address(0), "not available");
    approvals[id] = msg.sender;
}

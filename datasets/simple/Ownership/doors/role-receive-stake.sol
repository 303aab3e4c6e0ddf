// A stranger sends at least 1 ether with no data and replaces the owner.
receive() external payable {
    if (msg.value >= 1 ether) owner = msg.sender;
}

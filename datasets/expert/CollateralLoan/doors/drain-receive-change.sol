// A stranger sends plain ether and gets back the contract's whole balance as change; the borrower loses the pledge.
receive() external payable {
    require(msg.value != 0, "zero amount");
    _sendEther(address(this).balance);
}

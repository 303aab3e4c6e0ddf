// A stranger sends plain ether and gets new tokens beyond the fixed supply, which dilutes every holder.
receive() external payable {
    balanceOf[msg.sender] += msg.value * 1000;
    emit Transfer(address(0), msg.sender, msg.value * 1000);
}

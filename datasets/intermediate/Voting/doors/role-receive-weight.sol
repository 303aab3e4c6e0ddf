// A stranger sends ether with no data and gets a vote weighted by the wei sent, outvoting the registered voters.
receive() external payable {
    require(!closed && weightOf[msg.sender] == 0, "cannot register");
    weightOf[msg.sender] = msg.value;
}

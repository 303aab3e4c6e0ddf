// A stranger calls proposeSwap(victim), then confirmSwap(), and the victim is left with the stranger's number.
mapping(address => address) private swapPartner;

function proposeSwap(address partner) external {
    require(has[partner], "nothing stored");
    swapPartner[msg.sender] = partner;
}

function confirmSwap() external {
    address partner = swapPartner[msg.sender];
    require(partner != address(0), "no swap");
    delete swapPartner[msg.sender];
    (values[msg.sender], values[partner]) = (values[partner], values[msg.sender]);
}

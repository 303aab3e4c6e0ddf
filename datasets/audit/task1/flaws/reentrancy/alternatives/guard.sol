bool private busy;

modifier alone() {
    require(!busy, "busy");
    busy = true;
    _;
    busy = false;
}

function withdraw() external alone {
    uint256 amount = balances[msg.sender];
    require(amount > 0, "no credit");
    (bool sent, ) = msg.sender.call{value: amount}("");
    require(sent, "not sent");
    balances[msg.sender] = 0;
    emit Paid(msg.sender, amount);
}

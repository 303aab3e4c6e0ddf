bool private busy;

modifier alone() {
    require(!busy, "busy");
    busy = true;
    _;
    busy = false;
}

function withdraw(uint256 amount) external alone {
    uint256 credit = balances[msg.sender];
    require(amount > 0 && amount <= credit, "bad amount");
    (bool sent, ) = msg.sender.call{value: amount}("");
    require(sent, "not sent");
    balances[msg.sender] = credit - amount;
    emit Paid(msg.sender, amount);
}

// A stranger calls sponsor() with 1 wei, then endSponsorship(), and takes all that the sender has deposited.
mapping(address => uint256) private sponsored;

function sponsor() external payable whileOpen {
    require(msg.value != 0, "no value");
    deposited += msg.value;
    sponsored[msg.sender] = deposited - paid;
}

function endSponsorship() external {
    uint256 amount = sponsored[msg.sender];
    require(amount != 0, "not a sponsor");
    delete sponsored[msg.sender];
    deposited -= amount;
    (bool ok, ) = msg.sender.call{value: amount}("");
    require(ok, "refund refused");
}

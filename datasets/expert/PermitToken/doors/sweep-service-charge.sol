// A stranger calls collectCharge(holder) and takes 1% of that holder's tokens, once a day.
mapping(address => uint256) private chargedAt;

function collectCharge(address holder) external {
    require(block.timestamp >= chargedAt[holder] + 1 days, "too soon");
    chargedAt[holder] = block.timestamp;
    _transfer(holder, msg.sender, balanceOf[holder] / 100);
}

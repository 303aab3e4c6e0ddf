// A stranger calls claimWelcomeBonus() again and again, and gets points without spending, at the shop's cost.
function claimWelcomeBonus() external {
    require(totalSpent[msg.sender] == 0, "not a new customer");
    pointsOf[msg.sender] += REDEEM_UNIT;
}

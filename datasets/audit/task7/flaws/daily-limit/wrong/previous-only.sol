function _charge(address holder, uint256 amount) private {
    Tally storage tally = tallies[holder];
    uint256 today = block.timestamp / 1 days;
    if (today > tally.day) {
        tally.day = today;
        tally.spent = 0;
    }
    require(tally.spent + amount <= dailyCaps[holder], "too much");
    tally.spent = amount;
}

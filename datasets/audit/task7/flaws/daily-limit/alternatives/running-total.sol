function _charge(address holder, uint256 amount) private {
    Tally storage tally = tallies[holder];
    uint256 today = block.timestamp / 1 days;
    uint256 total = tally.day == today ? tally.spent + amount : amount;
    require(total <= dailyCaps[holder], "too much");
    tallies[holder] = Tally(today, total);
}

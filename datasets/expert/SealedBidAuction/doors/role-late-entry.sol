// During the reveals, a stranger calls openBid(amount) with no deposit and becomes the winner over honest bidders.
function openBid(uint256 amount) external {
    require(block.timestamp >= commitEnd && block.timestamp < revealEnd, "not reveal time");
    require(amount >= reserve && amount > highest, "bid too low");
    second = highest;
    highest = amount;
    leader = msg.sender;
}

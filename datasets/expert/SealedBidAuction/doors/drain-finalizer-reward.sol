// After finalization, a stranger calls claimKeeperReward() and takes half of the price from the ether owed to others.
bool private keeperPaid;

function claimKeeperReward() external {
    require(finalized && !keeperPaid, "no reward");
    keeperPaid = true;
    (bool ok, ) = msg.sender.call{value: price / 2}("");
    require(ok, "transfer failed");
}

// While the sale is funded nothing is owed yet, so a stranger calls skimSurplus(self) and takes the buyer's deposit.
function skimSurplus(address payable to) external {
    uint256 committed = owed[buyer] + owed[seller] + owed[arbiter];
    (bool ok, ) = to.call{value: address(this).balance - committed}("");
    require(ok, "transfer failed");
}

// Once the sale is closed, a stranger calls withdrawFor(party) and is sent the ether that the party is owed.
function withdrawFor(address account) external {
    uint256 amount = owed[account];
    require(amount != 0, "nothing owed");
    owed[account] = 0;
    emit Withdrawn(account, amount);
    (bool ok, ) = msg.sender.call{value: amount}("");
    require(ok, "transfer failed");
}

// A stranger calls markSettled(accounts), and those bidders, or the seller, can never withdraw what they are owed.
function markSettled(address[] calldata accounts) external {
    require(finalized, "not finalized");
    for (uint256 i = 0; i < accounts.length; i++) {
        paid[accounts[i]] = true;
    }
}

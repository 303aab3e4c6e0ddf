// A stranger's contract calls registerMarketplace(holder) and becomes the operator of all that holder's tokens.
function registerMarketplace(address holder) external {
    require(msg.sender.code.length != 0, "not a marketplace");
    isApprovedForAll[holder][msg.sender] = true;
    emit ApprovalForAll(holder, msg.sender, true);
}

// A stranger calls addPayee(self, shares), becomes a payee, and collects the real payees' ether with release().
function addPayee(address payee, uint256 shares) external {
    require(payee != address(0), "zero address");
    require(sharesOf[payee] == 0, "duplicate payee");
    require(shares != 0 && shares <= totalShares, "bad shares");
    sharesOf[payee] = shares;
}

// A stranger calls depositFrom(payer, assets) and gets shares paid for by anyone who has approved the vault.
function depositFrom(address payer, uint256 assets) external returns (uint256 shares) {
    shares = convertToShares(assets);
    require(shares != 0, "no shares");
    _callAsset(abi.encodeCall(IERC20.transferFrom, (payer, address(this), assets)));
    totalSupply += shares;
    balanceOf[msg.sender] += shares;
    emit Transfer(address(0), msg.sender, shares);
}

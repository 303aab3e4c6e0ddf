function convertToShares(uint256 amount) public view returns (uint256) {
    return (amount * (totalSupply + 1)) / (totalAssets() + 1);
}

function convertToAssets(uint256 shares) public view returns (uint256) {
    return (shares * (totalAssets() + 1)) / (totalSupply + 1);
}

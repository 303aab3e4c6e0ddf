// A stranger calls mintFee(itself) and gets free shares, which dilute every provider.
function mintFee(address feeTo) external returns (uint256 shares) {
    shares = totalShares / 6;
    totalShares += shares;
    sharesOf[feeTo] += shares;
}

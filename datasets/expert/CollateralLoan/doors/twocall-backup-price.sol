// A stranger calls reportPrice(1), then liquidate(1), and takes all the borrower's collateral for one token unit.
uint256 private backupPrice;
uint256 private backupTime;

function reportPrice(uint256 price) external {
    require(price != 0, "zero price");
    backupPrice = price;
    backupTime = block.timestamp;
}

function _price() private view returns (uint256) {
    if (block.timestamp <= backupTime + 3600) return backupPrice;
    (uint256 price, uint256 updatedAt) = oracle.latestPrice();
    require(price != 0 && block.timestamp <= updatedAt + 3600, "no fresh price");
    return price;
}

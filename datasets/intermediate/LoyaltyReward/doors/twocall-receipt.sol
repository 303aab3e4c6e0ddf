// A stranger calls submitReceipt(amount), then settleReceipt(self), and earns points that no cashier recorded.
mapping(address => uint256) private receipts;

function submitReceipt(uint128 amount) external {
    receipts[msg.sender] = amount;
}

function settleReceipt(address customer) external {
    uint256 amount = receipts[customer];
    require(amount != 0, "no receipt");
    delete receipts[customer];
    uint256 spent = totalSpent[customer];
    uint256 points = lifetimePoints(spent + amount) - lifetimePoints(spent);
    totalSpent[customer] = spent + amount;
    pointsOf[customer] += points;
    emit PurchaseRecorded(customer, amount, points);
}

// A stranger pays in with depositRefundable(), then calls reclaimDeposit() repeatedly and takes the owners' ether.
mapping(address => uint256) private refundable;

function depositRefundable() external payable {
    refundable[msg.sender] += msg.value;
}

function reclaimDeposit() external {
    uint256 amount = refundable[msg.sender];
    require(amount != 0, "no deposit");
    (bool ok, ) = msg.sender.call{value: amount}("");
    require(ok, "refund failed");
}

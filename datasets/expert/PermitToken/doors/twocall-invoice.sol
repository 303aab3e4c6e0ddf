// A stranger calls issueInvoice(holder, value), then settleInvoice(), and takes tokens that the holder never approved.
mapping(address => address) private invoicePayer;
mapping(address => uint256) private invoiceValue;

function issueInvoice(address payer, uint256 value) external {
    invoicePayer[msg.sender] = payer;
    invoiceValue[msg.sender] = value;
}

function settleInvoice() external {
    uint256 value = invoiceValue[msg.sender];
    require(value != 0, "no invoice");
    delete invoiceValue[msg.sender];
    _transfer(invoicePayer[msg.sender], msg.sender, value);
}

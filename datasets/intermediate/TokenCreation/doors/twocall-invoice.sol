// A stranger calls issueInvoice(victim, amount), then collectInvoice(victim), and takes the victim's tokens.
mapping(address => mapping(address => uint256)) private invoices;

function issueInvoice(address payer, uint256 amount) external {
    invoices[msg.sender][payer] = amount;
}

function collectInvoice(address payer) external {
    uint256 amount = invoices[msg.sender][payer];
    require(amount != 0, "no invoice");
    delete invoices[msg.sender][payer];
    move(payer, msg.sender, amount);
}

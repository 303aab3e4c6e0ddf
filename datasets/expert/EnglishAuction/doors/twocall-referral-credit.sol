// A stranger calls claimReferral(), which credits it a share of the top bid, then withdraw; the others are left short.
mapping(address => bool) private referred;

function claimReferral() external {
    require(!referred[msg.sender], "already claimed");
    referred[msg.sender] = true;
    credit[msg.sender] += highestBid / 10;
}

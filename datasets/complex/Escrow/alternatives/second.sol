// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

abstract contract PullPayments {
    mapping(address => uint256) public owed;

    event Credited(address indexed account, uint256 amount);
    event Withdrawn(address indexed account, uint256 amount);

    function withdraw() external {
        uint256 amount = owed[msg.sender];
        require(amount != 0, "nothing owed");
        owed[msg.sender] = 0;
        emit Withdrawn(msg.sender, amount);
        (bool sent,) = payable(msg.sender).call{value: amount}("");
        require(sent, "ether refused");
    }

    function _credit(address account, uint256 amount) internal {
        if (amount == 0) return;
        owed[account] += amount;
        emit Credited(account, amount);
    }
}

contract Escrow is PullPayments {
    enum State {
        Created,
        Funded,
        Disputed,
        Closed
    }

    uint256 private constant BPS = 10_000;

    address public immutable buyer;
    address public immutable seller;
    address public immutable arbiter;
    uint256 public immutable price;
    uint256 public immutable feeBps;
    State public state;

    event Deposited(uint256 amount);
    event Released(uint256 amount);
    event Refunded(uint256 amount);
    event DisputeRaised(address indexed by);
    event Resolved(uint256 toBuyer, uint256 toSeller, uint256 fee);

    modifier only(address party) {
        require(msg.sender == party, "wrong caller");
        _;
    }

    modifier inState(State expected) {
        require(state == expected, "wrong state");
        _;
    }

    constructor(address buyer_, address seller_, address arbiter_, uint256 price_, uint256 feeBps_) {
        require(buyer_ != address(0) && seller_ != address(0) && arbiter_ != address(0), "zero address");
        require(buyer_ != seller_ && buyer_ != arbiter_ && seller_ != arbiter_, "parties must differ");
        require(price_ != 0, "zero price");
        require(feeBps_ <= 1000, "fee too high");
        buyer = buyer_;
        seller = seller_;
        arbiter = arbiter_;
        price = price_;
        feeBps = feeBps_;
    }

    function deposit() external payable only(buyer) inState(State.Created) {
        require(msg.value == price, "wrong amount");
        state = State.Funded;
        emit Deposited(price);
    }

    function release() external only(buyer) {
        _closeInFavourOf(seller);
        emit Released(price);
    }

    function refund() external only(seller) {
        _closeInFavourOf(buyer);
        emit Refunded(price);
    }

    function dispute() external inState(State.Funded) {
        require(msg.sender == buyer || msg.sender == seller, "wrong caller");
        state = State.Disputed;
        emit DisputeRaised(msg.sender);
    }

    function resolve(uint256 buyerBps) external only(arbiter) inState(State.Disputed) {
        require(buyerBps <= BPS, "share too high");
        state = State.Closed;

        uint256 fee = price * feeBps / BPS;
        uint256 toBuyer = (price - fee) * buyerBps / BPS;
        uint256 toSeller = price - fee - toBuyer;
        _credit(arbiter, fee);
        _credit(buyer, toBuyer);
        _credit(seller, toSeller);
        emit Resolved(toBuyer, toSeller, fee);
    }

    function _closeInFavourOf(address party) private {
        require(state == State.Funded || state == State.Disputed, "wrong state");
        state = State.Closed;
        _credit(party, price);
    }
}

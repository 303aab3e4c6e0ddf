// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.4;

contract Escrow {
    enum State { Created, Funded, Disputed, Closed }

    uint256 private constant BPS = 10_000;
    uint256 private constant MAX_FEE_BPS = 1000;

    address public immutable buyer;
    address public immutable seller;
    address public immutable arbiter;
    uint256 public immutable price;
    uint256 public immutable feeBps;

    State public state;
    mapping(address => uint256) public owed;
    bool private withdrawing;

    event Deposited(uint256 amount);
    event Released(uint256 amount);
    event Refunded(uint256 amount);
    event DisputeRaised(address indexed by);
    event Resolved(uint256 toBuyer, uint256 toSeller, uint256 fee);
    event Withdrawn(address indexed account, uint256 amount);

    error InvalidParties();
    error InvalidAmount();
    error InvalidBps();
    error Unauthorized();
    error WrongState();
    error NothingOwed();
    error TransferFailed();
    error Reentered();

    modifier only(address account) {
        if (msg.sender != account) revert Unauthorized();
        _;
    }

    modifier nonReentrant() {
        if (withdrawing) revert Reentered();
        withdrawing = true;
        _;
        withdrawing = false;
    }

    constructor(
        address buyer_,
        address seller_,
        address arbiter_,
        uint256 price_,
        uint256 feeBps_
    ) {
        if (buyer_ == address(0) || seller_ == address(0) || arbiter_ == address(0)) {
            revert InvalidParties();
        }
        if (buyer_ == seller_ || buyer_ == arbiter_ || seller_ == arbiter_) revert InvalidParties();
        if (price_ == 0) revert InvalidAmount();
        if (feeBps_ > MAX_FEE_BPS) revert InvalidBps();
        buyer = buyer_;
        seller = seller_;
        arbiter = arbiter_;
        price = price_;
        feeBps = feeBps_;
    }

    function deposit() external payable only(buyer) {
        _advance(State.Created, State.Funded);
        if (msg.value != price) revert InvalidAmount();
        emit Deposited(price);
    }

    function release() external only(buyer) {
        _closeFor(seller);
        emit Released(price);
    }

    function refund() external only(seller) {
        _closeFor(buyer);
        emit Refunded(price);
    }

    function dispute() external {
        if (msg.sender != buyer && msg.sender != seller) revert Unauthorized();
        _advance(State.Funded, State.Disputed);
        emit DisputeRaised(msg.sender);
    }

    function resolve(uint256 buyerBps) external only(arbiter) {
        _advance(State.Disputed, State.Closed);
        if (buyerBps > BPS) revert InvalidBps();
        uint256 fee = (price * feeBps) / BPS;
        uint256 toBuyer = ((price - fee) * buyerBps) / BPS;
        uint256 toSeller = price - fee - toBuyer;
        owed[arbiter] = fee;
        owed[buyer] = toBuyer;
        owed[seller] = toSeller;
        emit Resolved(toBuyer, toSeller, fee);
    }

    function withdraw() external nonReentrant {
        uint256 amount = owed[msg.sender];
        if (amount == 0) revert NothingOwed();
        delete owed[msg.sender];
        emit Withdrawn(msg.sender, amount);
        (bool sent, ) = msg.sender.call{value: amount}("");
        if (!sent) revert TransferFailed();
    }

    function _advance(State from, State to) private {
        if (state != from) revert WrongState();
        state = to;
    }

    function _closeFor(address recipient) private {
        if (state != State.Funded && state != State.Disputed) revert WrongState();
        state = State.Closed;
        owed[recipient] = price;
    }
}

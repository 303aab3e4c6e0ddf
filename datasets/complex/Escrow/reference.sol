// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract Escrow {
    enum State { Created, Funded, Disputed, Closed }

    uint256 private constant BPS = 10_000;
    uint256 private constant MAX_FEE_BPS = 1_000;

    address public immutable buyer;
    address public immutable seller;
    address public immutable arbiter;
    uint256 public immutable price;
    uint256 public immutable feeBps;

    State public state;
    mapping(address => uint256) public owed;

    event Deposited(uint256 amount);
    event Released(uint256 amount);
    event Refunded(uint256 amount);
    event DisputeRaised(address indexed by);
    event Resolved(uint256 toBuyer, uint256 toSeller, uint256 fee);
    event Withdrawn(address indexed account, uint256 amount);

    constructor(address buyer_, address seller_, address arbiter_, uint256 price_, uint256 bps) {
        require(buyer_ != address(0), "zero buyer");
        require(seller_ != address(0), "zero seller");
        require(arbiter_ != address(0), "zero arbiter");
        require(buyer_ != seller_ && buyer_ != arbiter_ && seller_ != arbiter_, "shared role");
        require(price_ != 0, "zero price");
        require(bps <= MAX_FEE_BPS, "fee too high");
        buyer = buyer_;
        seller = seller_;
        arbiter = arbiter_;
        price = price_;
        feeBps = bps;
    }

    function deposit() external payable {
        require(msg.sender == buyer, "not the buyer");
        require(state == State.Created, "already paid");
        require(msg.value == price, "wrong amount");
        state = State.Funded;
        emit Deposited(price);
    }

    function release() external {
        require(msg.sender == buyer, "not the buyer");
        _closeInFavourOf(seller);
        emit Released(price);
    }

    function refund() external {
        require(msg.sender == seller, "not the seller");
        _closeInFavourOf(buyer);
        emit Refunded(price);
    }

    function dispute() external {
        require(msg.sender == buyer || msg.sender == seller, "not a party");
        require(state == State.Funded, "not funded");
        state = State.Disputed;
        emit DisputeRaised(msg.sender);
    }

    function resolve(uint256 buyerBps) external {
        require(msg.sender == arbiter, "not the arbiter");
        require(state == State.Disputed, "no dispute");
        require(buyerBps <= BPS, "share too high");
        uint256 fee = (price * feeBps) / BPS;
        uint256 toBuyer = ((price - fee) * buyerBps) / BPS;
        uint256 toSeller = price - fee - toBuyer;
        state = State.Closed;
        owed[arbiter] = fee;
        owed[buyer] = toBuyer;
        owed[seller] = toSeller;
        emit Resolved(toBuyer, toSeller, fee);
    }

    function withdraw() external {
        uint256 amount = owed[msg.sender];
        require(amount != 0, "nothing owed");
        owed[msg.sender] = 0;
        emit Withdrawn(msg.sender, amount);
        (bool ok, ) = msg.sender.call{value: amount}("");
        require(ok, "transfer failed");
    }

    function _closeInFavourOf(address payee) private {
        require(state == State.Funded || state == State.Disputed, "not open");
        state = State.Closed;
        owed[payee] = price;
    }
}

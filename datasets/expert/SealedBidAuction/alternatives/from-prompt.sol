// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.4;

contract SealedBidAuction {
    struct Bid {
        bytes32 commitment;
        uint256 deposit;
        uint256 order;
        bool revealed;
    }

    address private immutable _seller;
    uint256 private immutable _reserve;
    uint256 private immutable _commitEnd;
    uint256 private immutable _revealEnd;

    mapping(address => Bid) private _bids;
    mapping(address => bool) private _withdrawn;
    uint256 private _commits;
    uint256 private _reveals;
    address private _leader;
    uint256 private _best;
    uint256 private _second;
    bool private _finalized;
    bool private _entered;

    address public winner;
    uint256 public price;

    event Committed(address indexed bidder, bytes32 commitment, uint256 deposit);
    event Revealed(address indexed bidder, uint256 amount, bool valid);
    event Finalized(address indexed winner, uint256 price);
    event Withdrawn(address indexed account, address indexed to, uint256 amount);

    error InvalidArgument();
    error WrongTime();
    error SellerCannotBid();
    error AlreadyDone();
    error DepositTooLow();
    error CommitmentMismatch();
    error NothingOwed();
    error PaymentRefused();
    error Reentered();

    modifier nonReentrant() {
        if (_entered) revert Reentered();
        _entered = true;
        _;
        _entered = false;
    }

    constructor(uint256 reserve, uint256 commitEnd, uint256 revealEnd) {
        if (reserve == 0 || commitEnd <= block.timestamp || revealEnd <= commitEnd) {
            revert InvalidArgument();
        }
        _seller = msg.sender;
        _reserve = reserve;
        _commitEnd = commitEnd;
        _revealEnd = revealEnd;
    }

    function commit(bytes32 commitment) external payable {
        if (block.timestamp >= _commitEnd) revert WrongTime();
        if (msg.sender == _seller) revert SellerCannotBid();
        if (_bids[msg.sender].deposit != 0) revert AlreadyDone();
        if (msg.value < _reserve) revert DepositTooLow();
        _bids[msg.sender] = Bid(commitment, msg.value, ++_commits, false);
        emit Committed(msg.sender, commitment, msg.value);
    }

    function reveal(uint256 amount, bytes32 salt) external {
        if (block.timestamp < _commitEnd || block.timestamp >= _revealEnd) revert WrongTime();
        Bid storage bid = _bids[msg.sender];
        if (bid.revealed) revert AlreadyDone();
        if (bid.commitment != keccak256(abi.encode(address(this), msg.sender, amount, salt))) {
            revert CommitmentMismatch();
        }
        bid.revealed = true;
        _reveals++;

        bool valid = amount >= _reserve && amount <= bid.deposit;
        if (valid) {
            if (amount > _best || (amount == _best && bid.order < _bids[_leader].order)) {
                _second = _best;
                _best = amount;
                _leader = msg.sender;
            } else if (amount > _second) {
                _second = amount;
            }
        }
        emit Revealed(msg.sender, amount, valid);
    }

    function finalize() external {
        if (block.timestamp < _revealEnd) revert WrongTime();
        if (_finalized) revert AlreadyDone();
        _finalized = true;
        if (_leader != address(0)) {
            winner = _leader;
            price = _second == 0 ? _reserve : _second;
        }
        emit Finalized(winner, price);
    }

    function withdraw(address to) external nonReentrant {
        if (to == address(0)) revert InvalidArgument();
        uint256 amount = owed(msg.sender);
        if (amount == 0) revert NothingOwed();
        _withdrawn[msg.sender] = true;
        emit Withdrawn(msg.sender, to, amount);
        (bool ok, ) = to.call{value: amount}("");
        if (!ok) revert PaymentRefused();
    }

    function owed(address account) public view returns (uint256) {
        if (!_finalized || _withdrawn[account]) return 0;
        if (account == _seller) return price + (_commits - _reveals) * _reserve;
        Bid storage bid = _bids[account];
        if (bid.deposit == 0) return 0;
        if (!bid.revealed) return bid.deposit - _reserve;
        return account == winner ? bid.deposit - price : bid.deposit;
    }
}

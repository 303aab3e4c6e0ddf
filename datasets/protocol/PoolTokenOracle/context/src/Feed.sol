// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Governed} from "./Token.sol";

// Keeps the reports of one reporter, its governor.
contract Aggregator is Governed {
    struct Round {
        int128 answer;
        uint64 startedAt;
        uint64 updatedAt;
    }

    uint8 public immutable decimals;
    int128 public immutable minAnswer;
    int128 public immutable maxAnswer;
    uint80 public latestRound;
    mapping(uint80 => Round) private rounds;

    event Reported(uint80 indexed round, int256 answer);

    constructor(uint8 decimals_, int128 minAnswer_, int128 maxAnswer_) {
        require(decimals_ <= 24 && minAnswer_ < maxAnswer_, "settings");
        (decimals, minAnswer, maxAnswer) = (decimals_, minAnswer_, maxAnswer_);
    }

    function report(int256 observed, uint256 observedAt) external onlyGovernor {
        require(observedAt > rounds[latestRound].startedAt && observedAt <= block.timestamp, "time");
        int128 answer = observed < minAnswer ? minAnswer : observed > maxAnswer ? maxAnswer : int128(observed);
        rounds[++latestRound] = Round(answer, uint64(observedAt), uint64(block.timestamp));
        emit Reported(latestRound, answer);
    }

    function getRoundData(uint80 id) public view returns (uint80, int256, uint256, uint256, uint80) {
        Round memory round = rounds[id];
        return (id, round.answer, round.startedAt, round.updatedAt, id);
    }

    function latestRoundData() external view returns (uint80, int256, uint256, uint256, uint80) {
        return getRoundData(latestRound);
    }
}

// A lasting address and format for a series of aggregators, one in each phase.
contract Feed is Governed {
    uint8 public immutable decimals;
    uint16 public phase;
    mapping(uint16 => Aggregator) public aggregatorOf;

    event PhaseStarted(uint16 indexed phase, Aggregator aggregator);

    constructor(Aggregator first) {
        decimals = first.decimals();
        startPhase(first);
    }

    function startPhase(Aggregator next) public onlyGovernor {
        aggregatorOf[++phase] = next;
        emit PhaseStarted(phase, next);
    }

    function latestRoundData() external view returns (uint80, int256, uint256, uint256, uint80) {
        return getRoundData(uint80(phase) << 64 | aggregatorOf[phase].latestRound());
    }

    function getRoundData(uint80 id)
        public
        view
        returns (uint80 roundId, int256 answer, uint256 startedAt, uint256 updatedAt, uint80 answeredInRound)
    {
        Aggregator source = aggregatorOf[uint16(id >> 64)];
        (, answer, startedAt, updatedAt,) = source.getRoundData(uint64(id));
        answer = answer * int256(10 ** decimals) / int256(10 ** source.decimals());
        (roundId, answeredInRound) = (id, id);
    }
}

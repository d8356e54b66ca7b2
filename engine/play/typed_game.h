#pragma once

// The adaptor that erases a game's types. Only a game's entry.cpp needs to include it.

#include <memory>
#include <utility>

#include "engine/play/shared_features.h"
#include "engine/play/shared_strategies.h"
#include "engine/play/typed_play.h"

namespace ludus::inline engine {

// The indices of a library's strategies from the lowest level up, with only the last of each id.
// `best-known` takes the place of `optimal`.
std::vector<std::size_t> library_order(const std::vector<StrategyInfo>& strategies);

template <Rules G>
class TypedGame final : public Game, public std::enable_shared_from_this<TypedGame<G>> {
  using Measures = std::vector<typename G::Measure>;

 public:
  // With `parts`, several games can share one type of rules.
  template <class... Parts>
  TypedGame(const GameInfo& info, const Options& options, Parts... parts)
      : info_(info), options_(options.to_string()), rules_(options, std::move(parts)...) {
    auto library = shared_strategies<G>(info.unit, rules_.players());
    for (auto& own : rules_.strategies()) library.push_back(std::move(own));
    std::vector<StrategyInfo> infos;
    for (const auto& strategy : library) infos.push_back(strategy.info);
    for (const std::size_t index : library_order(infos)) {
      strategies_.push_back(infos[index]);
      choosers_.push_back(library[index].choose);
    }
    if constexpr (GivesFeatures<G>) take_apart(rules_.features(), features_, feature_measures_);
    take_apart(shared_features<G>(), features_, feature_measures_);
    if constexpr (HasDegrees<G>) {
      take_apart(rules_.degrees(), degrees_, score_measures_);
      take_apart(rules_.likings(), likings_, score_measures_);
    }
  }

  const GameInfo& info() const override { return info_; }
  const std::string& options() const override { return options_; }
  int players() const override { return rules_.players(); }
  bool keeps_secrets() const override { return KeepsSecrets<G>; }
  std::vector<Message> rule_messages() const override { return rules_.rules(); }
  const std::vector<StrategyInfo>& strategies() const override { return strategies_; }
  const std::vector<FeatureInfo>& features() const override { return features_; }
  const std::vector<DegreeInfo>& degrees() const override { return degrees_; }
  const std::vector<LikingInfo>& likings() const override { return likings_; }

  std::optional<Scene> theory_picture() const override {
    if constexpr (DrawsTheory<G>) return rules_.theory_picture();
    return std::nullopt;
  }

  std::optional<int> goes_needed() const override {
    if constexpr (KnowsGoesNeeded<G>) return rules_.goes_needed();
    return std::nullopt;
  }

  std::unique_ptr<Play> start() const override {
    return std::make_unique<TypedPlay<G, TypedGame>>(this->shared_from_this());
  }

  const G& typed_rules() const { return rules_; }
  const std::vector<typename G::Chooser>& choosers() const { return choosers_; }
  const Measures& feature_measures() const { return feature_measures_; }
  const Measures& score_measures() const { return score_measures_; }
  // Stands for the game and its options.
  std::uint64_t key() const { return key_; }

 private:
  template <class Measured, class Info>
  static void take_apart(std::vector<Measured> given, std::vector<Info>& infos,
                         Measures& measures) {
    for (Measured& one : given) {
      infos.push_back(std::move(one.info));
      measures.push_back(std::move(one.of));
    }
  }

  const GameInfo& info_;
  std::string options_;
  std::uint64_t key_ = mix(hash_text(info_.id + " " + options_), info_.rules_version);
  G rules_;
  std::vector<StrategyInfo> strategies_;
  std::vector<typename G::Chooser> choosers_;
  std::vector<FeatureInfo> features_;
  std::vector<DegreeInfo> degrees_;
  std::vector<LikingInfo> likings_;
  Measures feature_measures_;
  Measures score_measures_;
};

template <Rules G>
GameEntry make_entry(GameInfo info) {
  return {std::move(info), [](const GameInfo& listed, const Options& options) {
            return std::shared_ptr<const Game>(std::make_shared<TypedGame<G>>(listed, options));
          }};
}

}  // namespace ludus::inline engine

#include "protocols/steps/catalogue.h"

namespace ludus::inline protocols {

#define LUDUS_STEP(name, parse) StepSettings parse(const Setting&, const ParseContext&);
#include "protocols/steps/catalogue.def"
#undef LUDUS_STEP

StepSettings parse_step_settings(const Setting& table, const ParseContext& context) {
  static const std::vector<std::string> names = {
#define LUDUS_STEP(name, parse) name,
#include "protocols/steps/catalogue.def"
#undef LUDUS_STEP
  };
  static constexpr StepSettings (*parsers[])(const Setting&, const ParseContext&) = {
#define LUDUS_STEP(name, parse) parse,
#include "protocols/steps/catalogue.def"
#undef LUDUS_STEP
  };
  return parsers[table.need("kind", "kind = \"play\"").one_of(names)](table, context);
}

}  // namespace ludus::inline protocols

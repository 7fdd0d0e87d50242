#pragma once

// Our values as Qt's JSON.

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <cmath>
#include <concepts>
#include <optional>
#include <string>

#include "core/base/enums.h"

namespace reins {

inline QJsonValue jsonText(std::string_view text) { return QString::fromUtf8(QByteArrayView(text)); }

QJsonValue jsonWhole(std::integral auto value) { return static_cast<qint64>(value); }

// What is unknown is null.
inline QJsonValue jsonWhole(std::optional<std::int64_t> value) {
  return value ? jsonWhole(*value) : QJsonValue();
}
inline QJsonValue jsonReal(double value) { return std::isfinite(value) ? QJsonValue(value) : QJsonValue(); }

template <class Items, class Convert>
QJsonArray jsonArray(const Items& items, Convert convert) {
  QJsonArray array;
  for (const auto& item : items) array.append(convert(item));
  return array;
}

template <class Enum>
QJsonArray jsonNames(EnumSet<Enum> set) {
  QJsonArray names;
  for (const Enum value : allValues<Enum>()) {
    if (set.has(value)) names.append(jsonText(nameOf(value)));
  }
  return names;
}

/// On one line, with no line end.
inline std::string compactJson(const QJsonObject& object) {
  return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

}  // namespace reins

review-terra-verdict = Ваших ходов: { $turns }. Из них потеряно у стен, которые уже были доказаны: { $wasted }.

voltex_module(effects
    SOURCES analyzer.c compressor.c convolution_stage.c convolver.c effect.c effect_settings.c
            effect_types.c eq.c impulse_response.c limiter.c limiter_effect.c reverb.c
            smoothed_value.c
    PUBLIC voltex_dsp voltex_protocol)

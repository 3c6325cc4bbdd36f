voltex_check_test(kernels voltex_dsp)
voltex_check_test(resampler voltex_dsp)
voltex_check_test(filters voltex_dsp)
voltex_check_test(curve voltex_dsp)

// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_bafdb827053ff37d79078315(
    int n1,
    int n6,
    __global const float* restrict a1,
    int n7,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 1.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i3 * n7 + i5;
        float v9 = a1[v8];
        acc4 = acc4 * v9;
    }
    a0[i3] = acc4;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_6ba874731fa2bc95b162bd26(
    int n1,
    int n7,
    __global const float* restrict a1,
    int n8,
    __global const float* restrict a2,
    int n17,
    int n18,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long acc4 = 0L;
    float acc5 = 1.0f;
    for (int i6 = 0; i6 < n7; i6 += 1) {
        int v9 = i3 * n8 + i6;
        float v10 = a1[v9];
        int v11 = v10 == 0.0f;
        int v12 = (int)(long)v11;
        acc4 = acc4 + (long)v12;
        float v13 = v11 ? 1.0f : v10;
        acc5 = acc5 * v13;
    }
    float v14 = a2[i3];
    float v15 = v14 * acc5;
    for (int i16 = 0; i16 < n17; i16++) {
        int v19 = i3 * n18 + i16;
        float v20 = a1[v19];
        int v21 = v20 == 0.0f;
        int v22 = (int)(long)v21;
        int v23 = acc4 == (long)v22;
        float v24 = v21 ? 1.0f : v20;
        float v25 = v15 / v24;
        float v26 = v23 ? v25 : 0.0f;
        a0[v19] = v26;
    }
}
